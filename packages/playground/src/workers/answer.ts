/** What a worker can be asked, by name. */
export type Tasks = Record<string, (question: never) => unknown>;

/** The worker's side of `defineWorker`. Each question comes with a port for its answer. */
export function answer(tasks: Tasks): void {
  self.onmessage = ({ data: { task, question }, ports: [port] }) =>
    port?.postMessage(tasks[task]?.(question as never));
}
