// #/opponents: the fifteen animals, from the weakest up. A tap starts a game.
import type { RungRecord } from '../core/boundary/rating';
import { gameOptions } from '../game/options';
import { LEVELS } from '../game/record';
import { rulesSummary } from '../game/words';
import { t } from '../lib/strings';
import { ladder } from '../play/ladder';
import { startGame } from '../play/start';
import { rankText, useStanding } from '../rating/standing';
import { Pressable } from '../ui/button';
import { Page } from '../ui/page';
import { animalName, animalOf } from './animals';
import { Badge } from './badge';
import { Portrait } from './portrait';

function AnimalCard({ record, isNext }: { record: RungRecord; isNext: boolean }) {
  const { rung, rating, hasBadge } = record;
  const level = LEVELS.find((name) => ladder()[name] === rung);
  const facts = [rating, rankText(record), level && t(`game.opponent.${level}`)];
  return (
    <Pressable
      class={isNext ? 'entry animal animal-next' : 'entry animal'}
      onClick={() => startGame(rung, gameOptions())}
    >
      {hasBadge ? <Badge rung={rung} /> : <Portrait rung={rung} />}
      <span class="entry-text">
        {isNext && <em>{t('opponents.next')} </em>}
        <strong>{animalName(rung)}</strong> {t(`opponents.${animalOf(rung)}`)}{' '}
        <small class="animal-facts">{facts.filter(Boolean).join(' · ')}</small>{' '}
        <small>{t(`opponents.${animalOf(rung)}.line`)}</small>
      </span>
    </Pressable>
  );
}

export default function OpponentsScreen() {
  const { rungs, next } = useStanding();
  const { rules, colour } = gameOptions();
  const count = rungs.filter(({ hasBadge }) => hasBadge).length;
  return (
    <Page
      title={t('opponents-home.all')}
      subtitle={`${rulesSummary(rules)} · ${t(`game.${colour}`)}`}
    >
      <p>
        {t(next ? 'opponents.intro' : 'opponents.allBeaten')}{' '}
        <strong>{t('opponents.badges', { count, all: rungs.length })}</strong>
      </p>
      <div class="animals">
        {rungs.map((record) => (
          <AnimalCard key={record.rung} record={record} isNext={record.rung === next} />
        ))}
      </div>
    </Page>
  );
}
