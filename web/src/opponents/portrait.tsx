// An animal's picture, which is fetched when it is shown.
import { assetUrl } from '../core/load';
import { animalOf } from './animals';
import bear from './portraits/bear.svg';
import boar from './portraits/boar.svg';
import eagle from './portraits/eagle.svg';
import flamingo from './portraits/flamingo.svg';
import fox from './portraits/fox.svg';
import gazelle from './portraits/gazelle.svg';
import hare from './portraits/hare.svg';
import hedgehog from './portraits/hedgehog.svg';
import jackal from './portraits/jackal.svg';
import leopard from './portraits/leopard.svg';
import owl from './portraits/owl.svg';
import seal from './portraits/seal.svg';
import tortoise from './portraits/tortoise.svg';
import tur from './portraits/tur.svg';
import wolf from './portraits/wolf.svg';
import './opponents.css';

const FILES = {
  bear,
  boar,
  eagle,
  flamingo,
  fox,
  gazelle,
  hare,
  hedgehog,
  jackal,
  leopard,
  owl,
  seal,
  tortoise,
  tur,
  wolf,
};

export const portraitUrl = (rung: number) => assetUrl(FILES[animalOf(rung)]).href;

/** Decoration: its name should stand beside it. `--portrait` sets its size. */
export function Portrait({ rung }: { rung: number }) {
  return <img class="portrait" src={portraitUrl(rung)} alt="" />;
}
