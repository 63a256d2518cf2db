import { LESSONS, RUN, STEPS, type AbacusDrillConfig, type Step } from '@parlour/abacus-drill';
import { Abacus } from '@parlour/abacus-react';
import { Button, Choice, HowToPlay, SetupForm, Slider, type SetupProps } from '@parlour/react';
import { CircleCheck, Presentation } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BigAbacus } from '../big-abacus/big-abacus.tsx';
import { Icon } from '../icon.tsx';
import { usePassedSteps } from '../passed-steps.ts';
import { useText } from '../text.ts';
import { useGuide } from './guide.tsx';

function StepPicture({ step, isPassed }: { step: Step; isPassed: boolean }): ReactElement {
  const { demonstration, rods } = LESSONS[step];
  return (
    <>
      <Abacus value={demonstration.at(-1)} columns={rods} />
      {isPassed && <CircleCheck className="parlour-drill-passed" />}
    </>
  );
}

export function AbacusDrillSetup(setup: SetupProps<AbacusDrillConfig>): ReactElement {
  const { config, onConfigChange } = setup;
  const t = useText();
  const passed = usePassedSteps();
  const [isShowing, setIsShowing] = useState(false);
  const change = (changes: Partial<AbacusDrillConfig>): void =>
    onConfigChange({ ...config, ...changes });

  return (
    <SetupForm
      setup={setup}
      className="parlour-drill"
      heading={t('heading')}
      picture={<Icon />}
      guide={<HowToPlay useGuide={useGuide} />}
    >
      <div className="parlour-drill-steps">
        <Choice
          label={t('step')}
          value={config.step}
          options={STEPS.map((step) => ({
            value: step,
            label: t(`step.${step}`),
            detail: passed.includes(step) && (
              <span className="parlour-unseen">{t('isPassed')}</span>
            ),
            picture: <StepPicture step={step} isPassed={passed.includes(step)} />,
          }))}
          onChange={(step) => change({ step })}
        />
      </div>
      <Choice
        label={t('task')}
        value={config.task}
        options={(['both', 'read', 'set'] as const).map((value) => ({
          value,
          label: t(`task.${value}`),
        }))}
        onChange={(task) => change({ task })}
      />
      <Slider {...RUN} label={t('run')} value={config.run} onChange={(run) => change({ run })} />
      <Button aria-haspopup="dialog" onClick={() => setIsShowing(true)}>
        <Presentation />
        {t('bigAbacus')}
      </Button>
      {isShowing && <BigAbacus onClose={() => setIsShowing(false)} />}
    </SetupForm>
  );
}
