// Multi-line, raw and escaped string literals keep exactly the text that they spell.
let name = "Ada"
let letter = """
    Dear \(name),
      "quoted" and \
    joined

    \(name.isEmpty ? "none" : "nested \("\(name.count)")")
    """
print(letter)
print(#"raw \(name) \n "\#(name)""#, ##"a "# b"##)
print("tab\tquote\" slash\\ \u{1F600} \u{e9}")
print(["line\nbreak", "it's", "tab\t", "nul\0", "é"])
print(
    #"""
    keeps \n and \#(1 + 1)
    """#)
print("\(1.0) \([1, 2]) \((1, "a")) \(1...3) \(true)")
