import Storybox

struct BookingForm: View {
    @State private var isReturn = true
    @State private var adults = 2
    @State private var day = Date(timeIntervalSinceReferenceDate: 771_000_000)
    @State private var hasBicycle = false
    @State private var isBooked = false

    private var total: Double { Double(adults) * (isReturn ? 26 : 14.5) + (hasBicycle ? 3 : 0) }

    var body: some View {
        NavigationStack {
            Form {
                Section("travel") {
                    Picker("travel", selection: $isReturn) {
                        Text("oneWay").tag(false)
                        Text("return").tag(true)
                    }
                    .pickerStyle(.segmented)
                    DatePicker("departs", selection: $day, displayedComponents: .date)
                    Stepper(value: $adults, in: 1...9) { LabeledContent("adults", value: String(adults)) }
                    Toggle("bicycle", systemImage: "bicycle", isOn: $hasBicycle)
                }
                Section {
                    LabeledContent("total") { Text("€\(total, specifier: "%.2f")").bold() }
                    Button("book") { isBooked = true }
                } footer: {
                    Text("boarding")
                }
            }
            .navigationTitle("booking")
            .alert("booked", isPresented: $isBooked) {
                Button("Close", role: .cancel) {}
            } message: {
                Text("bookedDetail")
            }
        }
    }
}

// Storybox evaluates a preview, so the compiler need not know the macro.
#if canImport(SwiftUI)
    /// An ordinary SwiftUI form. Its controls work, and booking opens an alert.
    /// - Variants: default, dark, rtl
    #Preview("Return trip") { BookingForm() }
#endif
