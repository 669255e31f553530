/** The version of all that is stored: the database, its records and entries, and the saved file. */
export const FORMAT = 2;
