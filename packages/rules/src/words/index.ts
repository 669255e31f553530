export { equipmentDie, /** @public */ type Stance, scoreRoll, verbDie } from './dice';
