/** Counts the answers of workers, since a game whose worker fails thinks in the page instead. */
export function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => (window.answers += 1));
    }
  };
}
