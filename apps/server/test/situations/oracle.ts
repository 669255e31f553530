export const ORACLE = {};
