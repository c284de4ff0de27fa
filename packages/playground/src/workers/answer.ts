/** The worker's side of `useAnswer`. */
export function answer<Question>(think: (question: Question) => unknown): void {
  self.onmessage = ({ data }) => self.postMessage(think(data));
}
