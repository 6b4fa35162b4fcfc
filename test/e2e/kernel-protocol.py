"""Samples for Jupyter's own checks of a kernel. jupyter.test.ts registers the kernel and runs this."""
import unittest

import jupyter_kernel_test

SHOW = "import { lorenzChart, play, show } from 'monopoly-lab'; "


class Kernel(jupyter_kernel_test.KernelTests):
    kernel_name = "monopoly-lab"
    language_name = "typescript"
    file_extension = ".ts"

    code_hello_world = "console.log('hello, world')"
    code_stderr = "console.error('oops')"
    code_generate_error = "throw new RangeError('too far')"
    code_inspect_sample = "parseInt"
    completion_samples = [
        {"text": "Math.hyp", "matches": ["hypot"]},
        {"text": SHOW + "play({ onBankruptcy: 'land-", "matches": ["land-to-bank", "land-to-creditor"]},
    ]
    complete_code_samples = ["1", "const n: number = 1;", "function f() {\n  return 1;\n}"]
    incomplete_code_samples = ["function f() {", "[1,", "`open"]
    invalid_code_samples = ["1 +* 2", ")", "'open"]
    code_execute_result = [{"code": "6 * 7", "result": "42"}, {"code": "'a' + 'b'", "result": "ab"}]
    code_display_data = [
        {"code": SHOW + "await show('*luck*')", "mime": "text/markdown"},
        {"code": SHOW + "lorenzChart(play())", "mime": "application/vnd.plotly.v1+json"},
    ]
    code_history_pattern = "6 *"
    supported_history_operations = ("tail", "range", "search")


if __name__ == "__main__":
    unittest.main()
