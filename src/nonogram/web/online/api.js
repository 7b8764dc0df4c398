/** Asking the server. The routes are in docs/api.md. */

const PATIENCE = 20_000;

/** The server answered, but not with 200. Any other error means that it was not reached. */
export class Refusal extends Error {
  /** @param {Response} response @param {unknown} detail */
  constructor(response, detail) {
    super(typeof detail === "string" ? detail : `The server answered ${response.status}.`);
    this.status = response.status;
    this.retryAfter = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  }
}

/**
 * @param {string} route
 * @param {{ body: object, token: string }} [post]
 * @returns {Promise<any>}
 */
export async function request(route, post) {
  const response = await fetch(`/api/v1/${route}`, {
    signal: AbortSignal.timeout(PATIENCE),
    ...(post && {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": post.token },
      body: JSON.stringify(post.body),
    }),
  });
  if (response.ok) return response.json();
  throw new Refusal(response, (await response.json().catch(() => null))?.detail);
}
