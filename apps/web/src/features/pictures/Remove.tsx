import { removePicture } from '@wine-dark-sea/rules/features';
import { CommandButton } from '../../widgets/commands/CommandButton';

export function Remove({ picture, what, name }: { picture: string; what: 'picture' | 'portrait'; name: string }) {
  const confirm = {
    question: `Remove this ${what}?`,
    warning: `${name} is deleted for everyone, and undo does not bring it back.`,
    yes: 'Remove it',
  };
  return (
    <CommandButton rule={removePicture} args={{ picture }} look="quiet" confirm={confirm} ifAllowed>
      Remove the {what}
    </CommandButton>
  );
}
