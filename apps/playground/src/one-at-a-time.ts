/** Calls made while the task runs become one more run after it, so typing builds no backlog. */
export function oneAtATime(task: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    queue = queue
      .then(() => {
        isWaiting = false;
        return task();
      })
      .catch(reportError);
  };
}
