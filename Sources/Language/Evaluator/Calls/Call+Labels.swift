extension Call {
    /// Gives each parameter the arguments with its label. Nil if they do not go with these parameters.
    func slots(for parameters: [ParameterDefinition]) -> [Range<Int>]? {
        // Most overloads are ruled out by the first label, before anything need be allocated.
        if let first = arguments.first, let parameter = parameters.first, !first.isTrailing, !parameter.isOptional,
            first.label != parameter.label
        {
            return nil
        }
        var slots: [Range<Int>] = []
        slots.reserveCapacity(parameters.count)
        var next = 0
        for (position, parameter) in parameters.enumerated() {
            let start = next
            if next < arguments.count, takes(parameter, argumentAt: next, before: parameters[(position + 1)...]) {
                next += 1
                while parameter.isVariadic, next < arguments.count, arguments[next].label == nil,
                    !arguments[next].isTrailing
                {
                    next += 1
                }
            }
            guard next > start || parameter.isOptional else { return nil }
            slots.append(start..<next)
        }
        return next == arguments.count ? slots : nil
    }

    private func takes(
        _ parameter: ParameterDefinition, argumentAt index: Int, before later: ArraySlice<ParameterDefinition>
    )
        -> Bool
    {
        let argument = arguments[index]
        guard argument.isTrailing, argument.label == nil else { return argument.label == parameter.label }
        guard parameter.isOptional else { return parameter.takesClosure || parameter.type.mayBeFunction }
        // A parameter with a default leaves the first trailing closure to a later one that cannot do without it.
        let nextLabel = arguments.dropFirst(index + 1).first?.label
        let rivals = later.prefix { nextLabel == nil || $0.label != nextLabel }
        let mayBeClosure =
            parameter.takesClosure || (parameter.type.isInferred && !rivals.contains(where: \.takesClosure))
        return mayBeClosure && rivals.allSatisfy(\.isOptional)
    }
}
