nefes_test(search USES selfplay)
nefes_test(opening USES selfplay)
nefes_test(journal USES selfplay)
nefes_test(pool USES selfplay)

# The Python that needs no PyTorch. The rest, in pytorch/, runs under `train/run check`.
nefes_script_test(python ${CMAKE_COMMAND} -E env NEFES_SELFPLAY=$<TARGET_FILE:selfplay>
                  NEFES_LABEL=$<TARGET_FILE:label>
                  python3 -m unittest discover -s tests/train -p *_test.py)
# Optimising 10 MB of WebAssembly would take Node several times as long as the linting.
nefes_script_test(ruff node --liftoff-only tests/train/ruff.mjs)
nefes_script_test(mypy mypy --config-file train/pyproject.toml --no-site-packages
                  --cache-dir "${CMAKE_CURRENT_BINARY_DIR}/mypy")
