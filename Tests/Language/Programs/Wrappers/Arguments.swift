// A property wrapper gets the initial value and its own arguments, and filters every write.
@propertyWrapper
struct Clamped<Value: Comparable> {
    private var value: Value
    let range: ClosedRange<Value>
    init(wrappedValue: Value, _ range: ClosedRange<Value>) {
        self.range = range
        value = min(max(wrappedValue, range.lowerBound), range.upperBound)
    }
    var wrappedValue: Value {
        get { value }
        set { value = min(max(newValue, range.lowerBound), range.upperBound) }
    }
}
struct Mixer {
    @Clamped(0...10) var volume = 15
    @Clamped(0...1) var balance: Double = 0
    @Clamped(wrappedValue: "z", "a"..."f") var grade: String
    var limit: Int { _volume.range.upperBound }
}
var mixer = Mixer()
let saved = mixer
mixer.volume -= 30
mixer.balance = 3
print(mixer.volume, mixer.balance, mixer.grade, mixer.limit, saved.volume)
func local() -> Int {
    @Clamped(1...3) var lives = 2
    lives += 5
    return lives
}
print(local())
