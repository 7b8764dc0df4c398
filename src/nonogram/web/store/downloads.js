/** The data files that the server writes beside the code, fetched once. */

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** @param {"figures-1" | "library"} name @returns {Promise<any>} */
export function loadData(name) {
  const data =
    loaded.get(name) ??
    fetch(new URL(`../data/${name}.json`, import.meta.url)).then((response) => response.json());
  loaded.set(name, data);
  data.catch(() => loaded.delete(name));
  return data;
}
