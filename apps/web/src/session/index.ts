// What components use of the session.

export * from './api';
export * from './connection';
export * from './drafts';
export * from './entries';
export * from './pending';
export * from './screen';
export * from './seat-cookie';
export * from './session';
export * from './store';
export * from './typed';
