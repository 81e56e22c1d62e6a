// A regex literal gives typed captures, by position and by name.
let log = "2024-03-09 WARN disk; 2025-11-30 INFO ok"
if let match = log.firstMatch(of: /(\d{4})-(\d\d)-(\d\d)/) {
    print(match.0, match.1, Int(match.2) as Any, log[match.range.upperBound...].prefix(5))
    let (_, year, _, day) = match.output
    print(year, day)
}
for match in log.matches(of: /(?<level>[A-Z]+) (?<text>\w+)(;)?/) {
    print(match.level, match.text, match.3 as Any)
}
print("abc".wholeMatch(of: /[a-c]+/) != nil, "abcd".wholeMatch(of: /[a-c]+/) != nil)
print("12px".prefixMatch(of: /\d+/)?.output ?? "", log.contains(/warn/), log.contains(/warn/.ignoresCase()))
print("a/b".contains(#/^\w/\w$/#), 8 / 2 / 2)
