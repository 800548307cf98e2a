// `npm run test:long` runs the same tests in real time, on the large board, with repeats.

export const IS_LONG = process.env.FANORONA_TESTS === "long";

/** The board of each whole game, as a setting. */
export const RULES = `rules:(variant:${IS_LONG ? "Tsivy" : "Dimy"})`;
