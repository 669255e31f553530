import { removePicture } from '@wine-dark-sea/rules/pictures/showing';
import { Act } from '../table/Act';

export function Remove({ picture, what }: { picture: string; what: 'picture' | 'portrait' }) {
  const confirm = {
    question: `Remove this ${what}?`,
    warning: 'It is deleted for everyone, and undo does not bring it back.',
    yes: 'Remove it',
  };
  return (
    <Act rule={removePicture} args={{ picture }} look="quiet" confirm={confirm} ifAllowed>
      Remove the {what}
    </Act>
  );
}
