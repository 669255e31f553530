// The voyage as a book. The page makes it for those at the table, and the server for whoever has only the book's link.

export * from './blocks';
export * from './book';
export * from './snapshot';
