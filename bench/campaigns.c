#include "bench/campaigns.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

Campaign *campaign_afresh(Subject *subject, CampaignOptions options) {
    static Campaign campaign;
    static const Corpus empty;
    OWNED char *out = text_format("%s/gridfuzz-bench-XXXXXX", layout_temporary());
    if (!mkdtemp(out)) fail("cannot create %s", out);
    options.out = out;
    if (!options.corpus) options.corpus = &empty;
    options.shard = (Shard){0, 1};
    options.has_seed = true;
    campaign_run(subject, &options, &campaign);
    folder_remove(out);
    return &campaign;
}
