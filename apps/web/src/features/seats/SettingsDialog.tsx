import { inPort } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { closeOverlay, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { OptionsLine } from '../../widgets/options/OptionsLine';
import { SaveVoyage } from '../../widgets/seats/SaveVoyage';
import { Sweep } from '../chronicle/Sweep';
import { MarinersSetting, PointsSetting, StartingScores, VoyageFields } from '../crew/Settings';
import { DeleteTable } from './KeeperControls';

export default function SettingsDialog() {
  const { table } = useRuleContext();
  return (
    <Dialog title={t('The voyage')} onClose={closeOverlay}>
      <VoyageFields />
      {inPort(table) && (
        <>
          <StartingScores />
          <MarinersSetting />
        </>
      )}
      <PointsSetting />
      <OptionsLine />
      <SaveVoyage />
      <Sweep />
      <div className="row">
        <DeleteTable />
      </div>
    </Dialog>
  );
}
