nefes_script_test(c_and_shell scripts/lint)
