// A tap answers only the question that was showing when it began. A double tap is one tap.

const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 40;

let turn = 0;
/** The latest press, with the turn in which its run of quick presses began. */
let press = { x: 0, y: 0, time: -Infinity, turn };
/** The turn of the press before, for a mouse whose double click is slower than ours. */
let earlierTurn = turn;
/** A key or a screen reader can click with no press. */
let isPressed = false;

/** Ends what is being asked: it has been answered, or something else is asked now. */
export const endTurn = () => void turn++;

/**
 * Whether a finger or a mouse made this click. Enter in a form makes one too.
 * @param {MouseEvent} click
 */
export const isTap = (click) => click.detail > 0;

export function listen() {
  /** @param {PointerEvent} event */
  const begin = ({ clientX: x, clientY: y, timeStamp: time }) => {
    const isRepeat = time - press.time < DOUBLE_MS && Math.hypot(x - press.x, y - press.y) < DOUBLE_PIXELS;
    [earlierTurn, isPressed] = [press.turn, true];
    press = { x, y, time, turn: isRepeat ? press.turn : turn };
  };
  /** @param {MouseEvent} click */
  const dropIfLate = (click) => {
    if (!isPressed || !isTap(click)) return;
    isPressed = false;
    if (click.detail > 1) press.turn = earlierTurn;
    if (press.turn === turn) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("pointercancel", () => (isPressed = false), true);
  addEventListener("click", dropIfLate, true);
}
