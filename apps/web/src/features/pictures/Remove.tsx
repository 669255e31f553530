import { removePicture } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { CommandButton } from '../../widgets/commands/CommandButton';

export function Remove({ picture, what, name }: { picture: string; what: 'picture' | 'portrait'; name: string }) {
  const confirm = {
    question: what === 'picture' ? t('Remove this picture?') : t('Remove this portrait?'),
    warning: t('{name} is deleted for everyone, and undo does not bring it back.', { name }),
    yes: t('Remove it'),
  };
  return (
    <CommandButton rule={removePicture} args={{ picture }} look="quiet" confirm={confirm} ifAllowed>
      {what === 'picture' ? t('Remove the picture') : t('Remove the portrait')}
    </CommandButton>
  );
}
