/** A fault that the host can mend. Its message is the whole report, with no stack. */
export class OperatorError extends Error {}
