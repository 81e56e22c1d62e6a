// allCases lists the cases in order, also for generic code, unless the enum lists them itself.
enum Season: String, CaseIterable, Identifiable {
    case spring, summer
    case autumn = "fall"
    case winter
    var id: Self { self }
}
enum Filter: CaseIterable, Equatable {
    case all
    case only(Season)
    static var allCases: [Filter] { [.all] + Season.allCases.map { .only($0) } }
}
extension CaseIterable where Self: Equatable {
    var next: Self {
        let cases = Array(Self.allCases)
        return cases[((cases.firstIndex(of: self) ?? 0) + 1) % cases.count]
    }
}
func count<Choice: CaseIterable>(_ type: Choice.Type) -> Int { type.allCases.count }
print(Season.allCases.map(\.rawValue), Season.allCases[2].id)
print(Season.winter.next, Season.spring.next.next, Filter.all.next == .only(.spring))
print(count(Season.self), count(Filter.self))
