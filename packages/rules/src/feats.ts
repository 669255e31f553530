// Feats.

export * from './features/feats/armoury.queries';
export * from './features/feats/attempt.effects';
export * from './features/feats/awaited.queries';
export * from './features/feats/begin.commands';
export * from './features/feats/blows.shape';
export * from './features/feats/catalogue';
export * from './features/feats/distance.shape';
export * from './features/feats/outfit.commands';
export * from './features/feats/shape-ids';
export * from './features/feats/sheets.effects';
export * from './features/feats/stages.shape';
export * from './features/feats/track.shape';
export * from './features/feats/turns.commands';
export * from './features/feats/turns.queries';
export * from './model/records/feats';
