export const FEATS = {};
