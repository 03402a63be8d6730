nefes_script_test(program tests/store/postgres.sh run node --test tests/released/program.test.mjs)
nefes_node_test(page)
nefes_node_test(rules)
