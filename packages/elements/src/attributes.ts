/** Turns an attribute's text into a prop, or throws an error whose message is what it expected. */
export type Reader = (text: string) => unknown;

function expected(what: string): never {
  throw new Error(what);
}

export const text: Reader = (given) => given;

export const textOrNull: Reader = (given) => given || null;

export const json: Reader = (given) => {
  try {
    return JSON.parse(given);
  } catch (error) {
    return expected(`JSON (${(error as Error).message})`);
  }
};

export const oneOf =
  (...choices: string[]): Reader =>
  (given) =>
    choices.includes(given) ? given : expected(choices.join(' | '));

/** On when it is there, as in HTML, except that `false` means what it says. */
export const onOff: Reader = (given) => !/^(false|no|off|0)$/i.test(given.trim());

export const wholeNumber: Reader = (given) =>
  /^\s*\d{1,15}\s*$/.test(given) ? Number(given) : expected('0, 1, 2, …');

export const positiveNumber: Reader = (given) =>
  Number(given) > 0 && Number.isFinite(Number(given)) ? Number(given) : expected('number (> 0)');

export const rods: Reader = (given) => {
  if (given === 'auto') {
    return given;
  }
  return /^([1-9]|1[0-5])$/.test(given) ? Number(given) : expected('1–15 | auto');
};
