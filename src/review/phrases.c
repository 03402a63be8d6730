#include "review/phrases.h"

void say_sentence(const Telling *telling, Buffer *out, Sentence sentence) {
    telling->voice.say(telling->voice.words, out, &sentence);
}

void say(const Telling *telling, Buffer *out, const char *start, const char *end, double count) {
    say_sentence(telling, out, sentence_of(start, end, count));
}

void say_passage(const Telling *telling, Buffer *out, Passage passage, const char *between) {
    for (int i = 0; i < passage.count; i++) {
        buffer_append_text(out, i > 0 ? between : "");
        say_sentence(telling, out, passage.at[i]);
    }
}

void say_lesson(const Telling *telling, Buffer *out, const ReviewStep *step, const char *between) {
    int size = review_size(telling->review);
    Passage fault = wording_fault(step, size);
    say_passage(telling, out, fault, " ");
    buffer_append_text(out, fault.count > 0 ? between : "");
    say_passage(telling, out, wording_better_line(step, size), " ");
}

void say_caveats(const Telling *telling, Buffer *out) {
    Passage caveats = wording_caveats(review_root(telling->review));
    say_passage(telling, out, caveats, "\n");
    buffer_append_text(out, caveats.count > 0 ? "\n" : "");
}
