extension Sequence<UInt8> {
    /// The 64-bit FNV-1a hash. Unlike `hashValue`, it is the same in every process.
    @inlinable package var stableHash: UInt64 {
        let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
        let prime: UInt64 = 0x100_0000_01B3
        return reduce(offsetBasis) { hash, byte in (hash ^ UInt64(byte)) &* prime }
    }
}
