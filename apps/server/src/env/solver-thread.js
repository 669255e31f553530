// Used only when the server runs from source, because a new thread cannot read TypeScript by itself.
// The build puts the bundled worker under this file's name.
import { register } from 'tsx/esm/api';

register();
await import('./solver-worker');
