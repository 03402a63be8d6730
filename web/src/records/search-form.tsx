// The library's search field, and the filters that fold out under it.
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { ORIGINS } from './catalogue';
import { FILTER } from './icons';
import { type Query, RESULTS } from './search';

interface SearchFormProps {
  query: Query;
  sizes: string[];
  onChange: (query: Query) => void;
}

export function SearchForm({ query, sizes, onChange }: SearchFormProps) {
  const { words: _, ...filters } = query;
  const inUse = Object.values(filters).filter(Boolean).length;
  const [unfolded, setUnfolded] = useState(inUse > 0);
  const bound = (field: keyof Query) => ({
    class: 'text-input',
    value: query[field],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...query, [field]: currentTarget.value }),
  });
  const menu = (
    field: keyof Query,
    options: readonly string[],
    name: (option: string) => string,
  ) => (
    <label class="field">
      {t(`library.filter.${field}`)}
      <select {...bound(field)}>
        <option value="">{t('library.filter.any')}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
  const day = (field: 'from' | 'to') => (
    <label class="field">
      {t(`library.filter.${field}`)}
      <input type="date" max="9999-12-31" {...bound(field)} />
    </label>
  );
  return (
    <div class="records-search">
      <input
        type="search"
        autocomplete="off"
        aria-label={t('library.search')}
        placeholder={t('library.search')}
        {...bound('words')}
      />
      <Button icon={FILTER} pressed={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {inUse > 0 ? `${t('library.filters')} (${inUse})` : t('library.filters')}
      </Button>
      {unfolded && (
        <div class="records-filters">
          {day('from')}
          {day('to')}
          {menu('size', sizes, (size) => size)}
          {menu('result', RESULTS, (result) => t(`library.result.${result}`))}
          {menu('origin', ORIGINS, (origin) => t(`library.origin.${origin}`))}
          {['won', 'lost'].includes(query.result) && <small>{t('library.result.hint')}</small>}
        </div>
      )}
    </div>
  );
}
