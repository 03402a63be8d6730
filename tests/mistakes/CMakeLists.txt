nefes_test(mistakes USES mistakes lessons puzzles LINKS test_network)
