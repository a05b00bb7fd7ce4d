/** 128 random bits, as letters and digits. `randomUUID` is withheld from pages on plain HTTP. */
export const randomText = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36).padStart(7, "0")).join("");
