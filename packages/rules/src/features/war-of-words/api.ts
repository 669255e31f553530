export { equipmentDie, /** @public */ type Stance, scoreRoll, verbDie } from '../../model/dice/war-of-words';
