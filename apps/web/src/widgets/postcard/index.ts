import { t } from '../../platform/language';
import { onDemand } from '../../ui/onDemand';

export const CopyPicture = onDemand(t('The picture'), () => import('./CopyPicture'), { failing: () => null });
