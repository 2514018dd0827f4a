// Do not edit. Tangled from chapters 16

#include "tests/test.h"
#include "tracer/model.h"

static Model model;
static Outcome outcome;

/* Adds to the model, collects, prints, and lists the survivors as marked. */
static const char *traced(const char *text) {
    static char names[512];
    model_read(&model, text);
    model_collect(&model, &outcome);
    outcome_print(stdout, &model, &outcome);
    FILE *out = fmemopen(names, sizeof names, "w");
    for (int i = 0; i < outcome.survivor_count; i++)
        fprintf(out, " %s", model.things[outcome.order[i]].name);
    fclose(out);
    return names + 1;
}

#define ELEVEN_OBJECTS "*E1 *E2 *Ebad *W *K1 V1>K2 Vbad>Kbad U W~Kbad "
#define THREE_RECORDS "E2:K2=V2 E1:K1=V1 Ebad:Kbad=Vbad"

TEST(the_eleven_object_heap_keeps_eight) {
    EXPECT_TEXT(traced(ELEVEN_OBJECTS THREE_RECORDS),
                "E1 E2 Ebad W K1 V1 K2 V2");
    EXPECT_EQ(model.slots[0].key, NOBODY); /* W */
    EXPECT_EQ(model.slots[3].value, NOBODY); /* Ebad */
}

TEST(the_order_of_the_records_does_not_matter) {
    EXPECT_TEXT(traced(ELEVEN_OBJECTS "Ebad:Kbad=Vbad E1:K1=V1 E2:K2=V2"),
                "E1 E2 Ebad W K1 V1 K2 V2");
}

TEST(round_two_loses_the_whole_relay) {
    traced(ELEVEN_OBJECTS THREE_RECORDS);
    model.things[model_find(&model, "K1")].roots = 0;
    EXPECT_TEXT(traced(""), "E1 E2 Ebad W");
}

TEST(a_root_on_the_bad_key_keeps_the_bad_pair_while_it_lasts) {
    EXPECT(strstr(traced(ELEVEN_OBJECTS THREE_RECORDS " *Kbad"), "Vbad"));
    model.things[model_find(&model, "Kbad")].roots = 0;
    EXPECT_TEXT(traced(""), "E1 E2 Ebad W K1 V1 K2 V2");
}

TEST(a_live_key_is_not_enough) {
    EXPECT_TEXT(traced("*K E:K=V"), "K");
}

TEST(an_ephemeron_cannot_support_itself) {
    EXPECT_TEXT(traced("*E E:K=K *F *G F:A=B G:B=A"), "E F G");
}

TEST(a_holder_may_be_its_own_key_and_nulls_are_harmless) {
    EXPECT_TEXT(traced("*E E:E=V E:E=- E:-=X"), "E V");
    EXPECT_EQ(model.slots[2].value, NOBODY); /* or it would dangle */
}

TEST(a_reversed_chain_costs_two_checks_a_record) {
    constexpr int LINKS = 40;
    for (int i = LINKS; i > 0; i--) {
        char record[32];
        snprintf(record, sizeof record, "M:K%d=K%d", i - 1, i);
        model_read(&model, record);
    }
    traced("*M *K0");
    EXPECT_EQ(outcome.survivor_count, LINKS + 2);
    EXPECT_EQ(outcome.checks, 2 * LINKS);
}
