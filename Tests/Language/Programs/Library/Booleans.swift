// Booleans toggle in place, print, and serve as keys and patterns.
struct Row {
    var isOn = false
}
var rows = [Row(), Row(isOn: true), Row()]
rows[0].isOn.toggle()
print(rows.map(\.isOn), rows.map { !$0.isOn }, rows[0].isOn != rows[2].isOn)
var maybe: Bool? = false
maybe?.toggle()
print(maybe as Any, maybe == true, !(maybe ?? false), true.description.count)
let groups = Dictionary(grouping: rows, by: \.isOn)
print(groups[true]?.count ?? 0, groups[false]?.count ?? 0)
switch (rows[1].isOn, rows[2].isOn) {
case (true, true): print("both")
case (true, false), (false, true): print("one")
case (false, false): print("neither")
}
