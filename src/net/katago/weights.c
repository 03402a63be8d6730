/* The order of the layers in a KataGo model file, and what each version added. */
#include "net/katago/weights.h"

#include <stdio.h>
#include <string.h>

enum { OLDEST_VERSION = 8, NEWEST_VERSION = 16, MAX_BLOCKS = 1024 };

static void expect_outputs(Loader *loader, int outputs, int wanted) {
    reader_expect(&loader->reader, outputs == wanted, "it gives the wrong number of channels");
}

/* Places that the format keeps for options. Any that is set changes what the network means. */
static void expect_no_options(Loader *loader, int count, const char *what) {
    for (int i = 0; i < count; i++)
        if (reader_integer(&loader->reader, 0, 9999) != 0)
            reader_lack(&loader->reader, what, "");
}

/* Returns how many numbers sum up the board. */
static int load_pooling(Loader *loader, Pooling *pooling, int inputs, int shifted) {
    int channels = load_convolution(loader, &pooling->convolution, inputs);
    load_normalised(loader, &pooling->activation, channels);
    expect_outputs(loader, load_matrix(loader, &pooling->to_shift, 3 * channels), shifted);
    return 3 * channels;
}

static int read_block_count(Loader *loader) {
    int count = reader_integer(&loader->reader, 1, loader->blocks_left);
    loader->blocks_left -= count;
    return count;
}

static void load_stack(Loader *loader, Stack *stack, int channels, int nesting);

static void load_block(Loader *loader, Block *block, int channels, int nesting) {
    const char *kind = reader_word(&loader->reader);
    bool nests = strcmp(kind, "nested_bottleneck_block") == 0;
    block->pools = strcmp(kind, "gpool_block") == 0;
    if (!nests && !block->pools && strcmp(kind, "ordinary_block") != 0)
        reader_lack(&loader->reader, "a block of the kind ", kind);
    if (nests && nesting + 1 == MAX_NESTING)
        reader_lack(&loader->reader, "blocks nested more than three deep", "");
    reader_name(&loader->reader);
    if (nests)
        block->inner.count = read_block_count(loader);
    load_normalised(loader, &block->enter, channels);
    int middle = load_convolution(loader, &block->first, channels);
    if (block->pools)
        load_pooling(loader, &block->pooling, channels, middle);
    if (nests)
        load_stack(loader, &block->inner, middle, nesting + 1);
    load_normalised(loader, &block->middle, middle);
    expect_outputs(loader, load_convolution(loader, &block->last, middle), channels);
}

static void load_stack(Loader *loader, Stack *stack, int channels, int nesting) {
    stack->blocks = loader_take(loader, sizeof(Block) * stack->count);
    for (int i = 0; i < stack->count && !loader->reader.failed; i++)
        load_block(loader, &stack->blocks[i], channels, nesting);
}

/* Returns its channels. */
static int load_trunk(Loader *loader, KatagoWeights *weights) {
    enum { REPEATED_SIZES = 5, OPTIONS = 6 };
    reader_name(&loader->reader);
    weights->trunk.count = read_block_count(loader);
    for (int i = 0; i < REPEATED_SIZES; i++) /* the layers state them again */
        reader_integer(&loader->reader, 0, MAX_CHANNELS);
    if (loader->version >= 15)
        expect_no_options(loader, OPTIONS, "another kind of normalisation");
    int channels = load_stem(loader, &weights->stem, KATAGO_PLANES);
    expect_outputs(loader, load_matrix(loader, &weights->globals, KATAGO_GLOBALS), channels);
    load_stack(loader, &weights->trunk, channels, 0);
    load_normalised(loader, &weights->tip, channels);
    return channels;
}

static void load_policy_head(Loader *loader, PolicyHead *head, int trunk) {
    int policies = loader->version >= 16 ? 4 : loader->version >= 12 ? 2 : 1;
    reader_name(&loader->reader);
    int channels = load_convolution(loader, &head->first, trunk);
    int summary = load_pooling(loader, &head->pooling, trunk, channels);
    load_normalised(loader, &head->activation, channels);
    expect_outputs(loader, load_final_convolution(loader, &head->moves, channels), policies);
    if (loader->version >= 15) {
        summary = load_matrix(loader, &head->pass_hidden, summary);
        load_bias(loader, &head->pass_hidden);
        load_curve(loader, &head->pass_activation, summary);
    }
    expect_outputs(loader, load_matrix(loader, &head->pass, summary), policies);
}

static void load_value_head(Loader *loader, ValueHead *head, int trunk) {
    reader_name(&loader->reader);
    int channels = load_convolution(loader, &head->first, trunk);
    load_normalised(loader, &head->activation, channels);
    int hidden = load_matrix(loader, &head->hidden, 3 * channels);
    load_bias(loader, &head->hidden);
    load_curve(loader, &head->hidden_activation, hidden);
    expect_outputs(loader, load_matrix(loader, &head->outcome, hidden), 3);
    load_bias(loader, &head->outcome);
    expect_outputs(loader, load_matrix(loader, &head->score, hidden), loader->version >= 9 ? 6 : 4);
    load_bias(loader, &head->score);
    expect_outputs(loader, load_final_convolution(loader, &head->ownership, channels), 1);
}

static Units read_units(Loader *loader) {
    Units units = {20, 20, 20, 40, 0.25f, 30};
    if (loader->version == 9)
        units.win_error = 1, units.score_error = 10;
    if (loader->version < 13)
        return units;
    reader_positive(&loader->reader); /* of an output that only training uses */
    float *stated[] = {&units.score, &units.spread,    &units.lead,
                       &units.time,  &units.win_error, &units.score_error};
    for (size_t i = 0; i < sizeof stated / sizeof *stated; i++)
        *stated[i] = reader_positive(&loader->reader);
    return units;
}

static bool read_version(Loader *loader) {
    NetTraits *traits = &loader->net->traits;
    *traits = (NetTraits){.is_calibrated = true, .knows_territory = true};
    (void)snprintf(traits->name, sizeof traits->name, "%.99s", reader_word(&loader->reader));
    loader->version = reader_integer(&loader->reader, 0, 9999);
    return (loader->version >= OLDEST_VERSION && loader->version <= NEWEST_VERSION) ||
           error_set(loader->reader.error,
                     "the KataGo network has version %d, and nefes runs %d to %d", loader->version,
                     OLDEST_VERSION, NEWEST_VERSION);
}

bool katago_load(Net *net, const uint8_t *bytes, size_t length, Error *error) {
    Loader loader = {
        .reader = {.next = bytes, .end = bytes + length, .layer = "its header", .error = error},
        .net = net,
        .blocks_left = MAX_BLOCKS};
    KatagoWeights *weights = read_version(&loader) ? loader_take(&loader, sizeof *weights) : NULL;
    if (!weights)
        return false;
    net->weights = weights;
    weights->version = loader.version;
    reader_integer(&loader.reader, KATAGO_PLANES, KATAGO_PLANES);
    reader_integer(&loader.reader, KATAGO_GLOBALS, KATAGO_GLOBALS);
    weights->units = read_units(&loader);
    if (loader.version >= 15) {
        expect_no_options(&loader, 1, "inputs for imitating human players");
        expect_no_options(&loader, 7, "an option newer than KataGo 1.16");
    }
    int channels = load_trunk(&loader, weights);
    load_policy_head(&loader, &weights->policy, channels);
    load_value_head(&loader, &weights->value, channels);
    reader_finish(&loader.reader);
    weights->widest = loader.widest;
    return !loader.reader.failed;
}
