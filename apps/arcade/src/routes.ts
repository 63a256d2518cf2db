export const GUIDE_ROUTE = 'arcade/rithmomachia/guide';

/** Routes beside the lobby and the games. Each gets a page of its own in the build. */
export const FIXED_ROUTES = ['arcade', 'settings', 'games/matching', GUIDE_ROUTE];

/** Matches any route below the site's root, as the source of a regular expression. */
export const ROUTE = /* @__PURE__ */ ['arcade/[\\w-]+', ...FIXED_ROUTES].join('|');

/** Always fetched from the server, so that a room never meets a client older than it. */
export const ROOM_ROUTE = 'room(/[^/]+)?';

/** These lie under `room/` too. None of them can be a room's code. */
export const SCHOOL_PAGES = ['teach', 'homework', 'results'];
