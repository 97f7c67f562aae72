// Which player has which colour. Red moves first, except in a game from elsewhere that Yellow began.

export const COLOUR_NAMES = ["Red", "Yellow"];

let firstColour = 0;

/** @param {number} colour an index into `COLOUR_NAMES` */
export function setFirstColour(colour) {
  firstColour = colour;
}

/** @param {number} player */
export function colourOf(player) {
  return player ^ firstColour;
}

/** @param {number} player */
export function playerName(player) {
  return COLOUR_NAMES[colourOf(player)];
}
