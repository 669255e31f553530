import { onDemand } from '../../ui/onDemand';

export const CopyPicture = onDemand('The picture', () => import('./CopyPicture'), { failing: () => null });
