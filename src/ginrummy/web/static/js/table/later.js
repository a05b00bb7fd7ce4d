// Code that is fetched only when it is needed, and may be asked for again if the network has failed.

/**
 * A browser remembers a failed import, so another try needs another address.
 * @template Module
 * @param {() => Promise<Module>} first With a literal path, by which the server finds the module's messages.
 * @param {string} path The same module, from js/.
 * @returns {() => Promise<Module>}
 */
export function retriable(first, path) {
  let failures = 0;
  return () =>
    (failures ? import(`../${path}?try=${failures}`) : first()).catch((error) => {
      failures += 1;
      throw error;
    });
}
