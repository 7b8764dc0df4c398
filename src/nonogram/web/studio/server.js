/** Asking the server for the work that is not written twice: images, search, files and PDF. */

const ROUTES = "/api/v1/studio";
const PATIENCE = 60_000; // For a server that is busy with other people's jobs.
const WITHOUT = "Drawing, checking and sharing by link work without it.";

/** Why a job was not done, in words for the author. */
export class Refused extends Error {}

/** @param {string} what Like "Printing". */
const outOfReach = (what) =>
  new Refused(`${what} needs the server, which is out of reach. ${WITHOUT}`);

/** @param {string} what */
const switchedOff = (what) =>
  new Refused(`${what} needs the server’s studio, which its operator has switched off. ${WITHOUT}`);

/** Throws Refused if a job would be, before the author has chosen anything. @param {string} what */
export async function needServer(what) {
  const status = await fetch(ROUTES)
    .then((response) => response.json())
    .catch(() => null);
  if (status?.enabled === false) throw switchedOff(what);
  if (!status?.enabled) throw outOfReach(what);
}

/**
 * @param {string} what
 * @param {"image" | "open" | "solve" | "repair" | "convert" | "print"} job
 * @param {Blob | object} content A file, or what to send as JSON.
 * @param {Record<string, string | number | boolean>} [options]
 * @param {AbortSignal} [signal]
 */
export async function runJob(what, job, content, options = {}, signal = undefined) {
  const query = new URLSearchParams(
    Object.entries(options).map(([key, value]) => [key, `${value}`]),
  );
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const headers = { "Content-Type": "application/octet-stream" };
  for (const began = performance.now(); ; ) {
    let response;
    let blob;
    try {
      response = await fetch(`${ROUTES}/${job}?${query}`, {
        method: "POST",
        body,
        headers,
        signal,
      });
      blob = await response.blob();
    } catch {
      throw outOfReach(what);
    }
    if (response.ok) {
      /** @type {string[]} */
      const warnings = JSON.parse(response.headers.get("Nonogram-Warnings") ?? "[]");
      return {
        blob,
        warnings: warnings.map(sentence),
        json: async () => JSON.parse(await blob.text()),
      };
    }
    const busy = response.status === 503 && response.headers.has("Retry-After");
    if (!busy || performance.now() - began > PATIENCE)
      throw await refusal(what, response.status, blob);
    await new Promise((resolve) => setTimeout(resolve, 400 + 600 * Math.random()));
  }
}

/** @param {string} what @param {number} status @param {Blob} body */
async function refusal(what, status, body) {
  try {
    const { detail } = JSON.parse(await body.text());
    return status === 403 ? switchedOff(what) : new Refused(sentence(detail));
  } catch {
    // Not the game's own answer, so a proxy's.
    return status === 413 ? new Refused("That is more than this server takes.") : outOfReach(what);
  }
}

/** The toolkit's messages are written for a terminal. @param {string} message */
export function sentence(message) {
  const text = /^[a-z]+ /.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
  return text.endsWith(".") ? text : `${text}.`;
}
