"""The browser tests that are run on the live site as well as in the app. Each gets a parameter, `host`."""

ON_BOTH_HOSTS = {
    "test_the_course_fills_a_projector_and_keeps_its_place",
    "test_at_the_table_fills_a_projector_with_the_rulebooks_live_figures",
    "test_the_desks_public_view_follows_the_scorer",
    "test_the_front_page_has_a_board_to_touch",
    "test_a_phone_loses_a_game_reads_the_debrief_and_solves_its_first_moment",
    "test_a_lesson_by_keyboard_alone_with_a_visit_to_its_rule",
    "test_work_is_safe_from_other_tabs_full_storage_and_bad_files_and_a_playtest_fills_in",
    "test_a_move_by_keyboard_alone_on_a_small_screen_and_back_to_the_list",
    "test_one_ship_of_twelve_by_touch_from_the_talk_to_the_silence",
    "test_an_organiser_from_spreadsheet_to_results",
    "test_a_large_map_of_coastlines_opens_and_its_land_and_sea_are_swapped",
    "test_what_the_first_release_stored_opens_whole",
}
