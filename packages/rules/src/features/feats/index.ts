// Feats.

export * from '../../model/records/feats';
export * from './armoury.queries';
export * from './attempt.effects';
export * from './awaited.queries';
export * from './begin.commands';
export * from './blows.shape';
export * from './catalogue';
export * from './distance.shape';
export * from './outfit.commands';
export * from './shape-ids';
export * from './sheets.effects';
export * from './stages.shape';
export * from './track.shape';
export * from './turns.commands';
export * from './turns.queries';
