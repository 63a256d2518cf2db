/** What the build drew of the route, which shows until the script has drawn it again. */
export const firstScreen = (): HTMLElement | null => document.getElementById('first-screen');

/** These stand in a first screen's HTML for what only the browser knows. `build/boot.js` fills them in. */
export const ROOT_MARK = '/~root';
export const CODE_MARK = 'XCODEX';
